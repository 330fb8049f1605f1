// What this tab knows about its grader. Storage belongs to one port, which cookies do not.

const name = `linclass-${document.documentElement.dataset.folder}`;
const linked = new URLSearchParams(location.search).get("key");
if (linked) localStorage.setItem(name, linked);
history.replaceState(history.state, "", `/${location.hash}`);

// A tab keeps its grader, even if someone opens another link in the same browser.
export const secret = linked ?? sessionStorage.getItem(name) ?? localStorage.getItem(name) ?? "";
sessionStorage.setItem(name, secret);

export const tab = crypto.randomUUID();

export const areNamesShown = () => sessionStorage.getItem(`${name}-names`) === "true";

export const toggleNames = () => sessionStorage.setItem(`${name}-names`, !areNamesShown());
