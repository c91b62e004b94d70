// What the site says about the business. Only its owner knows whether that is so, and confirms it before launch.
import type { SiteSettings } from './site-settings';

/** What the business is and is not, under one of its names. */
export const standingOf = (name: string, { legal_standing }: SiteSettings) => legal_standing.split('{name}').join(name);

export const servicesOf = ({ services }: SiteSettings) => services.split('\n').flatMap((line) => line.trim() || []);

/** Sentences for the chatbot's answers. */
export function claimBlanks(name: string, settings: SiteSettings) {
  const services = servicesOf(settings).join('; ');
  return {
    role: standingOf(name, settings),
    cost: asSentence(settings.tenant_claim),
    services: services && asSentence(`Our services: ${services}`),
  };
}

/** A claim that is also shown with no full stop, as a sentence. Empty where the owner makes none. */
export const asSentence = (claim: string) => claim.replace(/(?<=[^.!?])$/u, '.');

export const heroClaims = ({ tenant_claim, since_year }: SiteSettings) =>
  [asSentence(tenant_claim), since_year && `Helping landlords and tenants since ${since_year}.`]
    .filter(Boolean)
    .join(' ');

export const aboutClaims = ({ tenant_claim, since_year }: SiteSettings) =>
  [
    since_year
      ? `We have helped New York landlords and tenants find each other since ${since_year}.`
      : 'We help New York landlords and tenants find each other.',
    asSentence(tenant_claim),
  ]
    .filter(Boolean)
    .join(' ');
