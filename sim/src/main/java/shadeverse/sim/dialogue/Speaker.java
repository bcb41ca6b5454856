package shadeverse.sim.dialogue;

import shadeverse.sim.json.Json;

/**
 * A character, and how it is captioned and baked.
 *
 * @param colour as {@code #rrggbb}
 * @param pitch with pace, a percentage of the voice's own
 */
public record Speaker(String id, String name, String colour, Voice voice, Treatment treatment, int pitch, int pace) {
    /** Only voices whose terms allow commercial use. */
    public enum Voice {
        BDL,
        SLT,
        CLB,
        ALAN,
        RMS,
        AWB,
        KAL16
    }

    public enum Treatment {
        RADIO,
        ROBOT,
        GIANT,
        TANNOY,
        DRY
    }

    static Speaker read(Json json) {
        json.only("id", "name", "colour", "voice", "treatment", "pitch", "pace");
        return new Speaker(
                Spelling.id(json.field("id")),
                Spelling.words(json.field("name"), 24),
                Spelling.colour(json.field("colour")),
                json.field("voice").oneOf(Voice.values()),
                json.field("treatment").oneOf(Treatment.values()),
                json.field("pitch").whole(50, 200),
                json.field("pace").whole(50, 200));
    }
}
