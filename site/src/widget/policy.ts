import frame from "twinloop:frame";

/** The copy of frame.html that came with this script. */
export const ownFrame: string = frame;

let inlineScripts: Promise<boolean> | undefined;

/** A srcdoc frame inherits the page's policy, and only trying tells what that is. */
function tryInlineScript(): Promise<boolean> {
  const probe = document.createElement("iframe");
  return new Promise<boolean>((resolve) => {
    probe.style.display = "none";
    probe.srcdoc = "<script>frameElement.title = 'ran'</script>";
    probe.onload = () => resolve(probe.title === "ran");
    document.documentElement.append(probe);
  })
    .catch(() => false) // Trusted Types refuse the srcdoc itself
    .finally(() => probe.remove());
}

/** Where to load the native lane's frame from, or undefined if a srcdoc frame will do. */
export async function frameUrlFor(given: string | undefined): Promise<string | undefined> {
  if (given) return given;
  inlineScripts ??= tryInlineScript();
  return (await inlineScripts) ? undefined : ownFrame;
}
