export type Manifest = Record<string, unknown>;

/**
 * The manifest as published. Its addresses come from the GitHub repository that the workflow runs in, or are absent.
 */
export function releaseManifest(manifest: Manifest, zipName: string, env: NodeJS.ProcessEnv): Manifest {
  const tag = `v${String(manifest.version)}`;
  if (env.GITHUB_REF_TYPE === "tag" && env.GITHUB_REF_NAME !== tag) {
    throw new Error(`The tag is ${env.GITHUB_REF_NAME}, but the version in system.json asks for ${tag}.`);
  }
  if (!env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY) return manifest;

  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    ...manifest,
    url,
    // Foundry asks `manifest` for updates, so it follows the latest release; `download` is this one.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${zipName}`,
  };
}
