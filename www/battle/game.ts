// All of the battle that needs the module. It is downloaded while the start screen is on show.
import { decimal } from "../platform/language";
import { addStyle } from "../ui/addStyle";
import sheet from "./game.css";

addStyle(sheet);
// The first number that a browser formats costs as much as the rest of opening a battle. Now, no one is waiting.
decimal(0, 0);

export { DailyStanding, Past } from "./Past";
export { Screens } from "./Screens";
export { beginBattle } from "./saves";
