// The page's entry point and its routes.

import "./styles/base.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/replay.css";
import "./styles/tournament.css";
import "./device-settings.ts";
import "./translators.ts";

import { render } from "preact";
import { Route, Switch } from "wouter-preact";

import { ActivityHome } from "./activity/ActivityHome.tsx";
import { isInDiscord } from "./activity/launch.ts";
import { keepBadgeCurrent } from "./alerts/badge.ts";
import { keepSubscribed } from "./alerts/subscription.ts";
import { CardDefinitions } from "./components/Card.tsx";
import { ErrorPage, Page } from "./components/Page.tsx";
import { refreshMe } from "./me.ts";
import { DeviceTable } from "./offline/device-table.ts";
import { keepUpToDate } from "./offline/updates.ts";
import { SlowActionBanner, Warnings } from "./offline/Warnings.tsx";
import { DataPage } from "./pages/Data.tsx";
import { DevicePage } from "./pages/Device.tsx";
import { Home } from "./pages/Home.tsx";
import { Learn } from "./pages/Learn.tsx";
import { LoginPage } from "./pages/Login.tsx";
import { Preferences } from "./pages/Preferences.tsx";
import { StatisticsPage } from "./pages/Statistics.tsx";
import { ReplayPage } from "./replay/ReplayPage.tsx";
import { RoomSocket } from "./room/room-socket.ts";
import { RoomPage } from "./room/RoomPage.tsx";
import { TournamentScreen } from "./tournament/TournamentScreen.tsx";
import { chosenLanguage, language, say, setLanguage } from "./words.ts";

function App() {
  return (
    <>
      <CardDefinitions />
      <Switch>
        <Route path="/" component={isInDiscord ? ActivityHome : Home} />
        <Route path="/login" component={LoginPage} />
        <Route path="/r/:code">
          {({ code }) => <RoomPage code={code} connectionClass={RoomSocket} key={code + language()} />}
        </Route>
        <Route path="/t/:code">{({ code }) => <TournamentScreen code={code} key={code + language()} />}</Route>
        <Route path="/offline/:id">
          {({ id }) => <RoomPage code={id} connectionClass={DeviceTable} key={id + language()} />}
        </Route>
        <Route path="/replay" component={ReplayPage} />
        <Route path="/learn" component={Learn} />
        <Route path="/device" component={DevicePage} />
        <Route path="/data" component={DataPage} />
        <Route path="/preferences">
          <Page title={say("web-preferences")}>
            <section class="panel">
              <Preferences />
            </section>
          </Page>
        </Route>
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
