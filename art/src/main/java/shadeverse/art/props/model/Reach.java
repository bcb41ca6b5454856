package shadeverse.art.props.model;

import shadeverse.art.scenery.Part;

/** How far off a layer of a model is drawn. There are few reaches, so that neighbours share their parts. */
public enum Reach {
    CLOSE(30),
    NEAR(56),
    MIDDLE(96),
    FAR(220),
    DISTANT(380),
    /** Across either city, but not from one to the other. */
    ROOFTOP(800),
    SKYLINE(Part.ALWAYS);

    public final float metres;

    Reach(float metres) {
        this.metres = metres;
    }
}
