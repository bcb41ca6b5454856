package shadeverse.view.life;

import static shadeverse.view.Shaders.constant;

import shadeverse.art.puppet.Limb;
import shadeverse.art.robots.model.Coat;
import shadeverse.sim.life.Crowd;

/** The numbers that puppet.glsl, robot.glsl and stain.glsl share with Java. */
public final class LifeConstants {
    private LifeConstants() {}

    public static String glsl() {
        StringBuilder text = new StringBuilder(constant("STRIDE", Crowd.STRIDE)
                + constant("SETTLING_RANGE", Wardrobe.SETTLING_RANGE)
                + whole("MOST_MODELS", Troupe.MOST_MODELS)
                + whole("MOST_ROWS", Troupe.MOST_ROWS)
                + whole("MOST_STAINS", Stains.MOST));
        for (Limb limb : Limb.ALL) {
            text.append(whole("LIMB_" + limb.name(), limb.code));
        }
        for (Coat.Role role : Coat.Role.values()) {
            text.append(whole("COAT_" + role.name(), role.code));
        }
        return text.toString();
    }

    private static String whole(String name, int value) {
        return "const int " + name + " = " + value + ";\n";
    }
}
