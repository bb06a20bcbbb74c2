import { serveSite } from "./site.js";

const { address } = await serveSite(Number(process.argv[2]));
console.log(`Serving it at ${address} until Ctrl+C`);
