// The page's entry point and its routes.

import "./styles/base.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/home.css";
import "./styles/table.css";
import "./styles/seats.css";
import "./device-settings.ts";
import "./translators.ts";

import { render } from "preact";
import { Route, Switch } from "wouter-preact";

import { isInDiscord } from "./activity/launch.ts";
import { keepBadgeCurrent } from "./alerts/badge.ts";
import { keepSubscribed } from "./alerts/subscription.ts";
import { keepBackForSheets } from "./components/back-button.ts";
import { CardDefinitions } from "./components/Card.tsx";
import { lazy } from "./components/lazy.tsx";
import { ErrorPage } from "./components/Page.tsx";
import { Home } from "./home/Home.tsx";
import { refreshMe } from "./me.ts";
import { DeviceTable } from "./offline/device-table.ts";
import { keepUpToDate } from "./offline/updates.ts";
import { SlowActionBanner, Warnings } from "./offline/Warnings.tsx";
import { RoomSocket } from "./room/room-socket.ts";
import { LobbyScreen, RoomPage } from "./room/RoomPage.tsx";
import { chosenLanguage, language, say, setLanguage } from "./words.ts";

const AboutPage = lazy(async () => (await import("./pages/About.tsx")).AboutPage);
const ActivityHome = lazy(async () => (await import("./activity/ActivityHome.tsx")).ActivityHome);
const DailyPage = lazy(async () => (await import("./daily/DailyPage.tsx")).DailyPage);
const DataPage = lazy(async () => (await import("./pages/Data.tsx")).DataPage);
const DevicePage = lazy(async () => (await import("./pages/Device.tsx")).DevicePage);
const Learn = lazy(async () => (await import("./learn/Learn.tsx")).Learn);
const LoginPage = lazy(async () => (await import("./pages/Login.tsx")).LoginPage);
const MatchesPage = lazy(async () => (await import("./records/RecordPages.tsx")).MatchesPage);
const PreferencesPage = lazy(async () => (await import("./preferences/Preferences.tsx")).PreferencesPage);
const Puzzles = lazy(async () => (await import("./learn/Puzzles.tsx")).Puzzles);
const ReplayPage = lazy(async () => (await import("./replay/ReplayPage.tsx")).ReplayPage);
const StatisticsPage = lazy(async () => (await import("./records/RecordPages.tsx")).StatisticsPage);
const TournamentScreen = lazy(async () => (await import("./tournament/TournamentScreen.tsx")).TournamentScreen);
const TvPage = lazy(async () => (await import("./tv/TvPage.tsx")).TvPage);

function App() {
  return (
    <>
      <CardDefinitions />
      <Switch>
        <Route path="/" component={isInDiscord ? ActivityHome : Home} />
        <Route path="/login" component={LoginPage} />
        <Route path="/r/:code">
          {({ code }) => <RoomPage code={code} connectionClass={RoomSocket} key={`server ${language()}`} />}
        </Route>
        <Route path="/t/:code">{({ code }) => <TournamentScreen code={code} key={code + language()} />}</Route>
        <Route path="/offline/:id">
          {({ id }) => <RoomPage code={id} connectionClass={DeviceTable} key={`device ${language()}`} />}
        </Route>
        <Route path="/replay" component={ReplayPage} />
        <Route path="/learn" component={Learn} />
        <Route path="/puzzles" component={Puzzles} />
        <Route path="/daily" component={DailyPage} />
        <Route path="/device" component={DevicePage} />
        <Route path="/data" component={DataPage} />
        <Route path="/preferences" component={PreferencesPage} />
        <Route path="/matches" component={MatchesPage} />
        <Route path="/about" component={AboutPage} />
        <Route path="/tv" component={TvPage} />
        <Route path="/statistics" component={StatisticsPage} />
        <Route>
          <ErrorPage message={say("web-no-such-page")} />
        </Route>
      </Switch>
      <SlowActionBanner />
      <Warnings />
    </>
  );
}

async function start(): Promise<void> {
  // An invitation most often leads to a lobby.
  if (location.pathname.startsWith("/r/")) LobbyScreen.preload();
  keepBackForSheets();

  await setLanguage(chosenLanguage.value);
  render(<App />, document.body);

  if (!isInDiscord) {
    keepUpToDate();
    keepSubscribed();
    keepBadgeCurrent();
  }

  // A failure is ignored here. Any screen that needs the profile fetches it again, and shows the error.
  if (!["/", "/login"].includes(location.pathname)) refreshMe().catch(() => undefined);
}

// `old-browser.js` has run by now, and has added this element if the browser is below the floor.
if (!document.getElementById("old-browser")) void start();
