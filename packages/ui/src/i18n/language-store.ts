import type { Language } from "@parloir/api-client";
import { createInstance, type i18n } from "i18next";
import en from "./en.json";
import fr from "./fr.json";

/** Gives all the texts of one language. */
export type LoadTexts = (language: Language) => Promise<object>;

export type TextsStatus = "loading" | "ready" | "failed";

/** The language on screen. It changes only once the new one's texts have arrived. */
export interface LanguageStore {
  readonly i18n: i18n;
  /** The language last asked for. */
  wanted(): Language;
  /** Resolves to false when the texts could not be loaded. */
  show(language: Language): Promise<boolean>;
  status(): TextsStatus;
  subscribe(listener: () => void): () => void;
}

/** With texts `atHand`, it begins in their language, as a page that a server has rendered must. */
export function createLanguageStore(
  initial: Language,
  loadTexts: LoadTexts,
  atHand?: { language: Language; texts: object },
): LanguageStore {
  const instance = createInstance();
  void instance.init({
    lng: atHand?.language ?? initial,
    fallbackLng: false,
    initAsync: false,
    // Bundled, to be able to say that the rest did not load.
    resources: { en: { translation: { ...en } }, fr: { translation: { ...fr } } },
    // React escapes, and a member's text must not be read as a placeholder.
    interpolation: { escapeValue: false, skipOnVariables: true },
    react: { useSuspense: false },
  });
  // French elides: `{{name, de}}` gives "de Léa", but "d’Omar".
  instance.services.formatter?.add(
    "de",
    (name) => (/^[aeiouæœ]/i.test(`${name}`.normalize("NFD")) ? "d’" : "de ") + name,
  );
  const loads = new Map<Language, Promise<boolean>>();
  const listeners = new Set<() => void>();
  let wanted = initial;
  let status: TextsStatus = atHand ? "ready" : "loading";
  if (atHand) {
    instance.addResourceBundle(atHand.language, "translation", atHand.texts);
    loads.set(atHand.language, Promise.resolve(true));
  }

  async function load(language: Language): Promise<boolean> {
    try {
      instance.addResourceBundle(language, "translation", await loadTexts(language));
      return true;
    } catch {
      loads.delete(language);
      return false;
    }
  }

  async function show(language: Language): Promise<boolean> {
    wanted = language;
    if (!loads.has(language)) loads.set(language, load(language));
    const isLoaded = (await loads.get(language)) === true;
    if (wanted !== language) return isLoaded;
    if (isLoaded && instance.language !== language) await instance.changeLanguage(language);
    if (status !== "ready") status = isLoaded ? "ready" : "failed";
    for (const listener of listeners) listener();
    return isLoaded;
  }

  return {
    i18n: instance,
    wanted: () => wanted,
    show,
    status: () => status,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
