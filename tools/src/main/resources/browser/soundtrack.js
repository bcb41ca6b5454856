// Mixes a reel's frames up to one, and gives those from another on as 16-bit stereo, in base 64.
async ([first, end]) => {
  const mix = await new Promise((done, fail) => {
    // The mix starts once its clips have arrived, where an error has no caller to reach.
    addEventListener('unhandledrejection', ({ reason }) => fail(reason));
    reel.mix(end).then(done, fail);
  });
  const from = Math.round((mix.length * first) / end);
  const samples = new Int16Array(2 * (mix.length - from));
  for (const side of [0, 1]) {
    mix.getChannelData(side).subarray(from).forEach((value, i) => (samples[2 * i + side] = Math.round(32767 * value)));
  }
  const reader = new FileReader();
  await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(new Blob([samples])));
  return reader.result.slice(reader.result.indexOf(',') + 1);
}
