// Shows the findings that match the search and the filters.
const form = document.getElementById("filters");
const findings = [...document.querySelectorAll(".finding")].map((element) => ({
  element,
  text: element.textContent.toLowerCase(),
}));

function applyFilters() {
  const { search, ...selections } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase().split(/\s+/);
  const filters = Object.entries(selections).filter(([, value]) => value);
  for (const { element, text } of findings) {
    element.hidden = !(
      words.every((word) => text.includes(word)) &&
      filters.every(([name, value]) => element.dataset[name].split(" ").includes(value))
    );
  }
  const shownCount = findings.filter(({ element }) => !element.hidden).length;
  form.querySelector("output").value = `${shownCount} of ${findings.length} findings shown`;
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
// A browser restores the form's values after a reload, without an input event.
window.addEventListener("pageshow", () => {
  applyFilters();
  document.querySelector(".finding:target")?.setAttribute("open", "");
});
