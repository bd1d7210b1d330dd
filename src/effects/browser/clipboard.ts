import type { Msg } from "../../model/workbench/messages.js";

/** Plain http has no Clipboard API, and the older command copies only what is selected. */
const copySelected = (root: Element): boolean => {
  root.querySelector<HTMLInputElement>("dialog .link input")?.select();
  return document.execCommand("copy");
};

/** Copies the link that the Share dialog shows. */
export const copyLink = async (root: Element, link: string): Promise<Msg> => {
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(link))
    .then(
      () => true,
      () => copySelected(root),
    );
  const text = isCopied ? "Link copied." : "The browser would not copy the link. It is selected.";
  return { type: "notice", notice: { text, tone: isCopied ? "info" : "error" } };
};
