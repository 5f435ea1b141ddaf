// Starts the homework that is in the page's address, or says why there is none.

{
  /** @type {Languages} */
  const languages = JSON.parse(element("data").textContent ?? "");
  // Another link to this page changes only the fragment, and loads nothing.
  addEventListener("hashchange", () => location.reload());

  const data = readLink(location.hash.slice(1), languages);
  if (typeof data === "string") {
    // The link cannot say which language the pupil reads.
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    const code = wanted.find((it) => Object.keys(languages.messages).includes(it)) ?? "en";
    const { refused, [data]: reason } = languages.messages[code];
    document.documentElement.lang = code;
    document.title = refused;
    document.querySelector("main")?.replaceChildren(make("div", "refusal", make("h1", "", refused), make("p", "", reason)));
  } else {
    start(data);
  }
}
