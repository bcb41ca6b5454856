package shadeverse.net.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.SwingAssist;

/** What a client sends all the time: the commands of a frame, each of the same size. */
@SuppressWarnings("EnumOrdinal") // Both ends are the same build.
public final class Commands {
    public static final int BYTES = 15;

    /** Twice what the longest frame plays. */
    public static final int MOST = 32;

    private Commands() {}

    public static byte[] write(List<PlayerCommand> commands) {
        ByteBuffer out = ByteBuffer.allocate(BYTES * commands.size());
        for (int i = 0; i < commands.size(); i++) {
            PlayerCommand command = commands.get(i);
            out.putInt(command.viewTick())
                    .put((byte) command.moveX())
                    .put((byte) command.moveZ())
                    .putShort((short) command.aimHeading())
                    .putShort((short) command.aimPitch())
                    .put((byte) command.down())
                    .put((byte) command.pressed())
                    .put((byte) command.released())
                    .put((byte) command.held())
                    .put((byte) command.assist().ordinal());
        }
        return out.array();
    }

    /** A command's view tick serves as its sequence, since no two may have the same one. */
    public static List<PlayerCommand> read(byte[] message) {
        if (message.length == 0 || message.length % BYTES != 0 || message.length > MOST * BYTES) {
            throw new BadMessage("A message of " + message.length + " bytes is not from 1 to " + MOST + " commands.");
        }
        ByteBuffer in = ByteBuffer.wrap(message);
        SwingAssist[] assists = SwingAssist.values();
        int buttons = (1 << Button.values().length) - 1;
        List<PlayerCommand> commands = new ArrayList<>();
        while (in.hasRemaining()) {
            int viewTick = in.getInt();
            commands.add(new PlayerCommand(
                    viewTick,
                    viewTick,
                    within("stick", in.get(), -Command.FULL_STICK, Command.FULL_STICK),
                    within("stick", in.get(), -Command.FULL_STICK, Command.FULL_STICK),
                    in.getShort() & (Command.TURN - 1),
                    within("pitch", in.getShort(), -Command.TURN / 4, Command.TURN / 4),
                    within("button", in.get(), 0, buttons),
                    within("button", in.get(), 0, buttons),
                    within("button", in.get(), 0, buttons),
                    within("button", in.get(), 0, buttons),
                    assists[within("swing assist", in.get(), 0, assists.length - 1)]));
        }
        return commands;
    }

    private static int within(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadMessage("A command has a " + what + " that no controller can give.");
        }
        return value;
    }
}
