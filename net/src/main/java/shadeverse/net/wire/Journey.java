package shadeverse.net.wire;

import java.nio.ByteBuffer;
import java.util.List;
import shadeverse.sim.rules.Thing;

/** A client's wish to travel to a thing on the map: the thing's number, in fewer bytes than any command has. */
public final class Journey {
    /** What the rules hear. */
    public static final String EVENT = "travel";

    private Journey() {}

    public static boolean is(byte[] message) {
        return message.length == Character.BYTES;
    }

    public static byte[] write(Thing to) {
        return ByteBuffer.allocate(Character.BYTES).putChar((char) to.id).array();
    }

    public static Thing read(byte[] message, List<Thing> things) {
        int number = ByteBuffer.wrap(message).getChar();
        if (number >= things.size()) {
            throw new BadMessage("There is no such place to travel to.");
        }
        return things.get(number);
    }
}
