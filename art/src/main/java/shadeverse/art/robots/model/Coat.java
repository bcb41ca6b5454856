package shadeverse.art.robots.model;

/** What a robot's surface is made of. A mesh names its coat by wearing its colour. */
public enum Coat {
    PLATE(0x2E303A, Role.METAL),
    DARK(0x181920, Role.METAL),
    GUNMETAL(0x434858, Role.METAL),
    PANEL(0xA9B3C2, Role.METAL),
    JOINT(0x6C7280, Role.METAL),
    IVORY(0xDDD2B8, Role.METAL),
    WARNING(0xE0A21E, Role.METAL),
    CRIMSON(0x9E1F2A, Role.METAL),
    RUST(0xCC5C1E, Role.METAL),
    GOLD(0xCC9A34, Role.METAL),
    DARK_ARMOUR(0x464A58, Role.ARMOUR),
    RED_ARMOUR(0x8E1C28, Role.ARMOUR),
    GOLD_ARMOUR(0xDC9E1E, Role.ARMOUR),
    EYE(0xFF2422, Role.EYE),
    WEAPON(0xFF3820, Role.WEAPON),
    CORE(0xFF5014, Role.CORE),
    COIL(0x58D8FF, Role.COIL),
    SEAM(0xFF3424, Role.NEON),
    LANTERN(0xFF8240, Role.NEON);

    /** How the shader treats a surface. From {@link #EYE} on they are lights. */
    public enum Role {
        /** Not a robot's, so it has no rim light. */
        PAINT(0),
        METAL(1),
        /** Dulls while the guard is open. */
        ARMOUR(2),
        /** The line round a robot. No coat has this role. */
        OUTLINE(3),
        EYE(4),
        /** Glows through a wind-up. */
        WEAPON(5),
        /** Glows while the guard is open. */
        CORE(6),
        /** Glows while it is up. */
        COIL(7),
        NEON(8);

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

    /** Whether a line is drawn round a surface of this colour. Joints lie within the plates' outline. */
    public static boolean outlined(int rgb) {
        Role role = roleOf(rgb);
        return role != Role.PAINT && !role.isLight() && rgb != JOINT.rgb;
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
