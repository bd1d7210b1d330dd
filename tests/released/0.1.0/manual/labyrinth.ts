import { playGame } from "tickfold/labyrinth";

const played = await playGame({
  scenario: "party",
  seed: 7,
  observer: {
    receive: (state) => console.log(state.last),
    gameOver: () => console.log("over"),
  },
});
