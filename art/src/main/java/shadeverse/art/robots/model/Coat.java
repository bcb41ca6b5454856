package shadeverse.art.robots.model;

/** What a robot's surface is made of. A mesh names its coat by wearing its colour. */
public enum Coat {
    PLATE(0x3E4250, Role.METAL),
    DARK(0x23252E, Role.METAL),
    PANEL(0x868C9A, Role.METAL),
    JOINT(0xBFC4CC, Role.METAL),
    WARNING(0xF5B62E, Role.METAL),
    CRIMSON(0xB4242A, Role.METAL),
    ARMOUR(0xA9ACB4, Role.ARMOUR),
    EYE(0xFF2422, Role.EYE),
    WEAPON(0xFF3820, Role.WEAPON),
    CORE(0xFF5014, Role.CORE),
    COIL(0x58D8FF, Role.COIL),
    MAGENTA(0xFF3DAE, Role.NEON),
    CYAN(0x2DE2FF, Role.NEON),
    PAPER(0xFFB8D8, Role.NEON);

    /** How the shader treats a surface. From {@link #EYE} on they are lights. */
    public enum Role {
        /** Not a robot's, so it has no rim light. */
        PAINT(0),
        METAL(1),
        /** Dulls while the guard is open. */
        ARMOUR(2),
        EYE(3),
        /** Glows through a wind-up. */
        WEAPON(4),
        /** Glows while the guard is open. */
        CORE(5),
        /** Glows while it is up. */
        COIL(6),
        NEON(7);

        /** Its number in the shader. */
        public final int code;

        Role(int code) {
            this.code = code;
        }

        public boolean isLight() {
            return code >= EYE.code;
        }
    }

    private static final Coat[] ALL = values();

    final int rgb;
    private final Role role;

    Coat(int rgb, Role role) {
        this.rgb = rgb;
        this.role = role;
    }

    public static Role roleOf(int rgb) {
        for (Coat coat : ALL) {
            if (coat.rgb == rgb) {
                return coat.role;
            }
        }
        return Role.PAINT;
    }
}
