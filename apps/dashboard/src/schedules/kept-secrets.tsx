import type { Schedule, SecretPlace } from '@gleaner/schedules';
import type { VNode } from 'preact';
import { Notice } from '../ui/states.tsx';

const NAMES: Record<SecretPlace, string> = {
  urls: 'logins in the start URLs',
  headers: 'headers',
  cookies: 'cookies',
  basicAuth: 'basic login',
  login: 'login',
  cookieFile: 'cookie file',
  proxy: 'proxy',
  webhook: 'webhook',
};

export function MissingSecrets({ schedule: { missingSecrets } }: { schedule: Schedule }): VNode | null {
  if (missingSecrets.length === 0) return null;
  return (
    <Notice tone="warn">
      Redis lost this schedule's {missingSecrets.map((place) => NAMES[place]).join(', ')}. It starts no run until an
      edit gives them again or removes them.
    </Notice>
  );
}

interface Props {
  schedule: Schedule;
  removed: SecretPlace[];
  onChange: (removed: SecretPlace[]) => void;
}

/** Secrets are never shown, so an empty field cannot mean that one is to go. */
export function KeptSecrets({ schedule, removed, onChange }: Props): VNode | null {
  const places = [...schedule.secrets, ...schedule.missingSecrets];
  if (places.length === 0) return null;
  const toggle = (place: SecretPlace): void =>
    onChange(removed.includes(place) ? removed.filter((other) => other !== place) : [...removed, place]);
  return (
    <>
      <MissingSecrets schedule={schedule} />
      <section class="card padded">
        <p class="muted">Secrets are not shown. They stay, unless you enter new ones or remove them here.</p>
        {places.map((place) => (
          <p>
            <label>
              <input type="checkbox" checked={removed.includes(place)} onChange={() => toggle(place)} /> Remove the{' '}
              {NAMES[place]}
            </label>
          </p>
        ))}
      </section>
    </>
  );
}
