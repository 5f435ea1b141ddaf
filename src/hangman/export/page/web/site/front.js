// The front page works without this. It opens the visitor's install command, and marks the chosen words.

{
  const isWindows = navigator.userAgent.includes("Windows");
  document.getElementById("windows")?.toggleAttribute("open", isWindows);
  document.getElementById("unix")?.toggleAttribute("open", !isWindows);

  const lessons = document.querySelectorAll("#lessons a");
  for (const chosen of lessons) {
    chosen.addEventListener("click", () => {
      for (const other of lessons) other.setAttribute("aria-current", String(other === chosen));
      document.querySelector("iframe")?.focus();
    });
  }
}
