// Starts the page. It imports nothing beforehand, so that it can say when a script is missing.

import("./main.js").catch((error) => {
  console.error(error);
  const message = document.getElementById("message");
  const again = document.getElementById("again");
  if (!(message && again)) return;
  message.textContent = "The page failed to load, or this browser is too old to run it.";
  again.hidden = false;
  again.onclick = () => location.reload();
});
