import { translated } from "../shared/language";

export const savesText = translated(
  {
    linkWentOn: "This link’s battle is here already, and has gone on since. Its replay has every earlier blow.",
    noSuchSaveDetail:
      "It has been deleted, or was never saved in this browser. To send a battle to someone, use Copy link in its menu.",
    against: "against",
  },
  {
    linkWentOn: "Битва из этой ссылки здесь уже есть и с тех пор продолжилась. Прежние удары — в её повторе.",
    noSuchSaveDetail:
      "Она удалена или никогда не сохранялась в этом браузере. Чтобы отправить битву, выберите в её меню «Копировать ссылку».",
    against: "против",
  },
);
