import { numbersIn } from "../numbers";

export const { count, decimal } = numbersIn("ru");
