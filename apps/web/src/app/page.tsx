import { HomeGame } from "../features/game/home-game";

export default function TodayPage() {
  return <HomeGame />;
}
