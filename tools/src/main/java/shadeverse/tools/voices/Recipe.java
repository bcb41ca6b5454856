package shadeverse.tools.voices;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.dialogue.Speaker;

/** Everything that decides how a clip sounds. Filters are ffmpeg's. */
final class Recipe {
    static final double LUFS = -18;

    /** A clip may miss by this much, so any two are within 1 LU of each other with room for another meter's error. */
    static final double TOLERANCE = 0.25;

    static final double HIGHEST_TRUE_PEAK = -1.2;

    /** Far enough down that Opus, which overshoots, stays under the highest true peak. */
    static final String LIMITER = "alimiter=limit=0.71:attack=2:release=40:level=0";

    /** Safari decodes Opus in WebM a year before it does in Ogg. Long frames save most of the container's bytes. */
    static final List<String> ENCODING = List.of(("-ac 1 -c:a libopus -b:a 21k -frame_duration 60 -map_metadata -1"
                    + " -fflags +bitexact -flags:a +bitexact -write_crc32 0 -f webm")
            .split(" "));

    private static final String EVEN_OUT = "acompressor=threshold=0.06:ratio=3:attack=4:release=90:makeup=2";

    /** The burst of hiss as a radio's key is let go. It falls in the silence that ends each take. */
    private static final String SQUELCH =
            "areverse,aeval='val(0)+between(t,0.01,0.05)*0.9*t*(2*random(0)-1)':c=same,areverse";

    private Recipe() {}

    static String treatment(Speaker speaker) {
        return "aresample=24000,"
                + switch (speaker.treatment()) {
                    case RADIO ->
                        "highpass=260,equalizer=f=2300:t=o:w=1.4:g=5," + EVEN_OUT + ",volume=2.5,asoftclip=tanh,"
                                + SQUELCH + ",highpass=200,lowpass=5600,lowpass=5600";
                    // A ring modulator that lets a little of the voice through, in a small metal box.
                    case ROBOT ->
                        "highpass=140,aeval='val(0)*(0.4+0.8*sin(2*PI*52*t))':c=same,aecho=0.9:0.9:5:0.35," + EVEN_OUT;
                    // Slowed like a tape, which also enlarges the throat. Any slower, and words are lost.
                    case GIANT ->
                        "asetrate=22600,aresample=24000,highpass=50,equalizer=f=2000:t=o:w=1.6:g=6,"
                                + "aeval='val(0)*(0.9+0.1*sin(2*PI*31*t))':c=same," + EVEN_OUT
                                + ",aecho=0.9:0.9:19|71|140:0.12|0.06|0.03";
                    // Loudspeakers on poles, each further off than the last.
                    case TANNOY ->
                        "highpass=330,equalizer=f=1500:t=o:w=1:g=4," + EVEN_OUT
                                + ",aecho=0.9:0.9:3|115|240:0.3|0.18|0.08,lowpass=6500";
                    case DRY -> "highpass=80," + EVEN_OUT;
                };
    }

    /** Changes when the line would sound different. */
    static String fingerprint(Line line) {
        Speaker speaker = line.speaker();
        List<Object> ingredients = List.of(
                line.spoken(),
                Engine.of(speaker).arguments(speaker),
                Silence.RULE,
                treatment(speaker),
                LUFS,
                LIMITER,
                ENCODING);
        return Ledger.digest(ingredients.toString().getBytes(UTF_8));
    }
}
