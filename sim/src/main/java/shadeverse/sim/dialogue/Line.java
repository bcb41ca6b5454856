package shadeverse.sim.dialogue;

/**
 * One caption and its clip.
 *
 * @param spoken the text as the speech engine is given it
 * @param seconds the length of the clip, or a guess from the text if none has been baked
 */
public record Line(String id, Speaker speaker, String text, String spoken, float seconds) {
    /** Three rows of a caption on a phone. */
    public static final int LONGEST = 120;
}
