import { Button, Link, makeStyles } from "@fluentui/react-components";
import { ArrowLeft16Regular } from "@fluentui/react-icons/svg/arrow-left";
import type { ReactElement } from "react";
import tldts from "tldts/package.json";
import addIn from "../../../package.json";
import { Page } from "../controls/Page";
import { Section } from "../controls/Section";
import { useCommonStyles } from "../controls/styles";
import { useLostFocus } from "../controls/useLostFocus";
import { useSession } from "../session";
import { SelfCheckSection } from "./SelfCheckSection";

const useStyles = makeStyles({ back: { alignSelf: "flex-start", margin: "-4px -8px -8px" } });

export function About({ onClose }: { onClose(): void }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const versions = `URL Tools ${addIn.version}, tldts ${tldts.version}`;
  return (
    <Page>
      <Button
        ref={useLostFocus<HTMLButtonElement>()}
        appearance="subtle"
        size="small"
        icon={<ArrowLeft16Regular />}
        className={styles.back}
        disabled={useSession().isBusy}
        onClick={onClose}
      >
        All functions
      </Button>
      <Section title={`URL Tools ${addIn.version}`}>
        <p className={common.paragraph}>Your cells are read on this device and sent nowhere.</p>
        <p className={common.hint}>
          Open source under the MIT licence. Domains follow the Public Suffix List (MPL-2.0) in tldts {tldts.version}
          .{" "}
        </p>
        <Link inline href="help.html" target="_blank">
          Open the function reference
        </Link>
      </Section>
      <SelfCheckSection versions={versions} />
    </Page>
  );
}
