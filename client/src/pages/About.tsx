// The About page: whose site this is, and what it stores. It can serve as the site's privacy policy.

import { Link } from "wouter-preact";

import { get } from "../api.ts";
import { useAsync } from "../components/hooks.ts";
import { Loaded, Page } from "../components/Page.tsx";
import { Fan } from "../home/Hero.tsx";
import type { About } from "../wire.ts";
import { say } from "../words.ts";

/** An e-mail address or a web address becomes a link, and anything else stays text. */
function Contact({ contact }: { contact: string }) {
  const isWebAddress = /^https?:\/\/\S+$/.test(contact);
  const isEmail = /^[^\s@:]+@[^\s@]+$/.test(contact);
  if (!isWebAddress && !isEmail) return <bdi>{contact}</bdi>;

  return (
    <a href={isWebAddress ? contact : `mailto:${contact}`} dir="ltr">
      {contact}
    </a>
  );
}

function Section({ heading, items }: { heading: string; items: string[] }) {
  return (
    <section class="panel">
      <h2>{heading}</h2>
      {items.map((item) => (
        <p>{item}</p>
      ))}
    </section>
  );
}

function Contents({ about }: { about: About }) {
  const { site_name, contact, version, days_kept, days_in_backups } = about;
  const stored = [say("web-stored-games"), say("web-stored-discord"), say("web-stored-browser")];
  const shared = [say("web-shared-players"), say("web-shared-nobody")];
  const kept = [say("web-kept-unused", { days: days_kept })];
  if (days_in_backups !== null) kept.push(say("web-kept-backups", { days: days_in_backups }));

  return (
    <>
      <section class="panel green">
        <Fan />
        <h2>
          <bdi>{site_name ?? location.host}</bdi>
        </h2>
        <p>{say("web-site-runs", { version })}</p>
      </section>
      <section class="panel contact">
        <h2>{say("web-contact")}</h2>
        <p>{contact ? <Contact contact={contact} /> : say("web-no-contact")}</p>
      </section>
      <Section heading={say("web-what-is-stored")} items={stored} />
      <Section heading={say("web-who-sees-it")} items={shared} />
      <Section heading={say("web-how-long")} items={[...kept, say("web-erase-any-time")]} />
      <Link href="/data" class="button">
        {say("web-my-data")}
      </Link>
    </>
  );
}

export function AboutPage() {
  const about = useAsync(() => get<About>("about"));
  return (
    <Page title={say("web-about-site")}>
      <Loaded from={about}>{(about) => <Contents about={about} />}</Loaded>
    </Page>
  );
}
