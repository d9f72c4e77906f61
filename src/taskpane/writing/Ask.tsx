import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Notice } from "../controls/Notice";
import { useLostFocus } from "../controls/useLostFocus";
import type { Question } from "./useWriting";

interface AskProps {
  question: Question;
  /** For a question that has no answer which does nothing. */
  onDismiss?(): void;
}

export function Ask({ question: { message, answers }, onDismiss }: AskProps): ReactElement {
  const safest = useLostFocus<HTMLButtonElement>();
  return (
    <>
      <Notice intent="warning" onDismiss={onDismiss}>
        {message}
      </Notice>
      {answers.map(({ label, choose }, index) => (
        <Button
          key={label}
          ref={index === 0 ? safest : undefined}
          appearance={index === 0 ? "primary" : undefined}
          onClick={choose}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
