// All of the battle that needs the module. It is downloaded while the start screen is on show.
import { addStyle } from "../ui/addStyle";
import sheet from "./game.css";
import { warmUp } from "./warmUp";

addStyle(sheet);
warmUp();

export { DailyStanding, Past } from "./Past";
export { Screens } from "./Screens";
export { beginBattle } from "./saves";
