import type { Settings } from "../../../platform/config/settings.ts";
import type { OpenStream } from "../../../platform/outbound/outbound-client.ts";
import type { ModelFacts, ModelTraits } from "../model.ts";
import type { Endpoint } from "../model-call.ts";
import { anthropic } from "./anthropic.ts";
import { ollama } from "./ollama.ts";
import { azureOpenAi, mistral, openAi, openAiCompatible, vllm } from "./openai-family.ts";
import type { ModelCredentials, Provider } from "./provider.ts";

/** In the order in which they are offered. */
export const PROVIDERS: readonly Provider[] = [openAi, anthropic, azureOpenAi, mistral, ollama, vllm, openAiCompatible];

export const MODEL_TYPE_NAMES = PROVIDERS.map(({ name }) => name);

export function providerNamed(name: string): Provider {
  const provider = PROVIDERS.find((each) => each.name === name);
  if (!provider) throw new Error(`No provider is named ${name}.`);
  return provider;
}

/** In either language. */
export function isProviderLabel(type: string, text: string): boolean {
  return PROVIDERS.some(({ name, label }) => name === type && Object.values(label).includes(text));
}

export function endpointOf(
  provider: Provider,
  credentials: ModelCredentials,
  settings: Settings,
  open: OpenStream,
): Endpoint {
  return {
    open,
    baseUrl: provider.baseUrl(credentials, settings),
    apiKey: credentials.api_key,
    // With no address in the form, it is a vendor's, from the settings.
    isTrusted: credentials.base_url === undefined || credentials.allow_private === true,
    timeoutSeconds: settings.modelTimeoutSeconds,
  };
}

/** What an admin has set comes before what the server said. */
export function traitsOf(provider: Provider, form: ModelCredentials, facts: ModelFacts | null): ModelTraits {
  return {
    name: form.model,
    contextTokens: form.context_size ?? facts?.contextTokens ?? provider.assumedContextTokens,
    takesImages: form.images === "yes" || (form.images !== "no" && facts?.takesImages === true),
    answerTokens: facts?.answerTokens,
  };
}
