export interface Manifest {
  id: string;
  version: string;
}

/** What only the publisher knows. */
export interface Publication {
  /** The address of the repository on GitHub. */
  repository?: string | undefined;
  tag?: string | undefined;
}

export const zipNameOf = ({ id }: Manifest): string => `${id}.zip`;

/** Takes a clone's address too, but none with a user or a token, which the manifest would publish. */
function repositoryPage(address: string): string {
  const page = /^(https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address)?.[1];
  if (!page) throw new Error("--repository needs an address of the form https://github.com/OWNER/NAME.");
  return page;
}

/** The manifest as published. With no repository, it has no addresses. */
export function releaseManifest(
  source: Manifest,
  { repository, tag }: Publication,
): Manifest & Record<string, unknown> {
  const versionTag = `v${source.version}`;
  if (tag !== undefined && tag !== versionTag) {
    throw new Error(`The tag is ${tag}, but the version in system.json asks for ${versionTag}.`);
  }
  if (repository === undefined) return { ...source };

  const url = repositoryPage(repository);
  return {
    ...source,
    url,
    // Foundry asks `manifest` for updates, so it follows the latest release; `download` is this one.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${versionTag}/${zipNameOf(source)}`,
    readme: `${url}/blob/${versionTag}/README.md`,
    changelog: `${url}/blob/${versionTag}/CHANGELOG.md`,
    bugs: `${url}/issues`,
  };
}
