import "./styles/base.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./device.ts";

import { render } from "preact";
import { Route, Switch } from "wouter-preact";

import { refreshMe } from "./me.ts";
import { DataPage } from "./pages/Data.tsx";
import { DevicePage } from "./pages/Device.tsx";
import { Home } from "./pages/Home.tsx";
import { Learn } from "./pages/Learn.tsx";
import { Preferences } from "./pages/Preferences.tsx";
import { CardParts } from "./parts/Card.tsx";
import { DeadEnd, Page } from "./parts/Page.tsx";
import { PlayerStatistics } from "./room/Records.tsx";
import { RoomPage } from "./room/RoomPage.tsx";
import { chosenLanguage, language, say, speak } from "./words.ts";

function App() {
  return (
    <>
      <CardParts />
      <Switch>
        <Route path="/" component={Home} />
        <Route path="/r/:code">{({ code }) => <RoomPage code={code} key={language()} />}</Route>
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
        <Route path="/statistics">
          <Page title={say("web-solo-statistics")}>
            <section class="panel">
              <PlayerStatistics path="me/statistics" />
            </section>
          </Page>
        </Route>
        <Route>
          <DeadEnd message={say("web-no-such-page")} />
        </Route>
      </Switch>
    </>
  );
}

void speak(chosenLanguage.value).then(() => {
  render(<App />, document.body);
  // A page that can't do without it asks again, and says what went wrong.
  if (location.pathname !== "/") refreshMe().catch(() => undefined);
});
