import { spawnSync } from 'node:child_process';
import { networkInterfaces, release, type NetworkInterfaceInfo } from 'node:os';

/** What a link can be made of. */
export interface Machine {
  readonly interfaces: NodeJS.Dict<
    readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
  >;
  /** WSL 2 has a network of its own by default, which only its Windows can reach. */
  readonly isInsideWsl?: boolean;
}

export function thisMachine(): Machine {
  const isWsl2 = !!process.env.WSL_DISTRO_NAME && /microsoft-standard/i.test(release());
  return { interfaces: ownInterfaces(), isInsideWsl: isWsl2 && !sharesWindowsNetwork() };
}

/** A WSL without `wslinfo` is too old to have a choice. */
function sharesWindowsNetwork(): boolean {
  const { stdout } = spawnSync('wslinfo', ['--networking-mode'], { timeout: 2000 });
  return /mirrored|bridged/i.test(String(stdout));
}

/** Android and some sandboxes do not tell. */
function ownInterfaces(): Machine['interfaces'] {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}
