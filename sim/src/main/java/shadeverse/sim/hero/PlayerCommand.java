package shadeverse.sim.hero;

/**
 * A command that stays as it was made, so that it can be kept, compared and sent.
 *
 * @param sequence counts this player's commands
 * @param viewTick the tick that the player was looking at
 */
public record PlayerCommand(
        int sequence,
        int viewTick,
        int moveX,
        int moveZ,
        int aimHeading,
        int aimPitch,
        int down,
        int pressed,
        int released,
        int held,
        SwingAssist assist)
        implements Command {
    /** Hands off the controls. */
    public static final PlayerCommand IDLE = new PlayerCommand(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, SwingAssist.NORMAL);

    @Override
    public PlayerCommand continued() {
        return (pressed | released) == 0
                ? this
                : new PlayerCommand(
                        sequence, viewTick, moveX, moveZ, aimHeading, aimPitch, down, 0, 0, held & down, assist);
    }
}
