import { Button } from "@fluentui/react-components";
import { Component, type ReactNode } from "react";
import { Notice } from "./controls/Notice";
import { Page } from "./controls/Page";

/** Keeps a fault in one tab from blanking the whole pane. */
export class Boundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Page footer={<Button onClick={() => this.setState({ hasFailed: false })}>Try again</Button>}>
        <Notice intent="error">This tab could not be shown. Select other cells and try again.</Notice>
      </Page>
    );
  }
}
