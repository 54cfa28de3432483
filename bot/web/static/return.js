// A moderator's link back into a game.

import { post } from "./server.js";

document.getElementById("go").addEventListener("click", async () => {
  try {
    await post("/api/return", { secret: location.hash.slice(1) });
    sessionStorage.clear();
    location.replace("/");
  } catch (error) {
    document.getElementById("trouble").textContent = error.status ? error.message : "The study can't be reached. Try again.";
  }
});
