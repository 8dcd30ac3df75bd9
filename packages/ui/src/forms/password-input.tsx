import { clsx } from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../primitives/button.tsx";
import { CONTROL_CLASS } from "./field-frame.tsx";

export function PasswordInput({ isSecret, ...input }: ComponentProps<"input"> & { isSecret?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [isRevealed, setRevealed] = useState(false);
  const [show, hide] = isSecret ? ["form.showSecret", "form.hideSecret"] : ["form.showPassword", "form.hidePassword"];
  return (
    <div className="relative">
      <input
        type={isRevealed ? "text" : "password"}
        autoCapitalize="none"
        spellCheck={false}
        {...input}
        className={clsx(CONTROL_CLASS, "h-10 pr-11")}
      />
      <IconButton
        size="s"
        icon={isRevealed ? EyeOff : Eye}
        label={t(isRevealed ? hide : show)}
        onClick={() => setRevealed(!isRevealed)}
        className="absolute top-1.5 right-1.5"
      />
    </div>
  );
}
