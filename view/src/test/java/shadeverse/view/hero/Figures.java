package shadeverse.view.hero;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Scanner;
import shadeverse.art.hero.Costume;
import shadeverse.sim.content.Content;

/** Heroes with the shipped tuning. */
public final class Figures {
    public static final Content CONTENT =
            Content.load(path -> new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());

    private Figures() {}

    public static HeroFigure of(Costume costume) {
        return new HeroFigure(costume, CONTENT.combat());
    }
}
