import { App } from "./shell/app.js";
import { Services } from "./shell/services.js";

const services = new Services();

void services.attempt(async () => {
  const app = new App(services, await services.engine.catalogue());
  const followLink = (): Promise<void> => services.attempt(() => app.followLink());
  services.offerTimeLimits(() => app.refresh());
  addEventListener("hashchange", followLink);
  addEventListener("beforeunload", (event) => {
    if (services.shelf.hasUnsavedFiles) event.preventDefault();
  });
  app.refresh();
  await followLink();
});
