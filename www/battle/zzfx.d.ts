// The part of ZzFX that is used. The package has no types.
declare module "zzfx" {
  export const ZZFX: {
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(
      volume: number,
      randomness: number,
      frequency: number,
      attack: number,
      sustain: number,
      release: number,
      shape: number,
      shapeCurve: number,
      slide: number,
    ): number[];
    playSamples(channels: number[][], volume: number): AudioBufferSourceNode;
  };
}
