// Tells the community types what this module assumes and stores.
import type { Envelope } from "../envelope.js";

type OurFlags = { hoardwright: Record<string, Envelope> };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  // Any game system's item types.
  interface SourceConfig {
    Item: Record<string, object>;
  }

  interface SettingConfig {
    [key: `dnd5e.${string}`]: string | boolean;
    [key: `swade.${string}`]: string | boolean;
    "dnd5e.rulesVersion": string;
    [key: `hoardwright.${string}`]: Record<string, unknown>;
  }

  // Foundry documents this hook, but the types lack it.
  namespace Hooks {
    interface HookConfig {
      getActorContextOptions: (directory: foundry.applications.api.ApplicationV2.Any, entries: object[]) => void;
    }
  }

  interface FlagConfig {
    ActiveEffect: OurFlags;
    Actor: OurFlags;
    ChatMessage: OurFlags;
    Combat: OurFlags;
    Combatant: OurFlags;
    Folder: OurFlags;
    Item: OurFlags;
    JournalEntry: OurFlags;
    JournalEntryPage: OurFlags;
    Note: OurFlags;
    Region: OurFlags;
    RollTable: OurFlags;
    Scene: OurFlags;
    TableResult: OurFlags;
    Token: OurFlags;
  }
}
