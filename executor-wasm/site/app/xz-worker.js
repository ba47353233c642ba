// Unpacks downloads beside the page. Its first message is the unpacker, and each other a file's port.

import { serve, startUnpacker } from "./xz-port.js";

addEventListener("message", ({ data }) => (data instanceof MessagePort ? serve(data) : startUnpacker(data)));
postMessage("ready");
