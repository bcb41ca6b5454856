package shadeverse.art.harbor;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.city.Facade;
import shadeverse.art.city.MarketTiles;
import shadeverse.art.city.ShopTiles;
import shadeverse.art.city.Style;
import shadeverse.art.city.Wall;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Shapes;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Reach;
import shadeverse.art.props.park.Leaves;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.harbor.Neon;

/** The shops along the foot of a podium, between lacquered posts. */
final class Arcade {
    private static final float POST = 0.6f;
    private static final float PROUD = 0.12f;
    private static final float SIGN_TOP = 4.85f;
    private static final int SHOP_LIGHT = 0xFF8A48;
    private static final int[] NEONS = {Neon.PINK, Neon.CYAN, Neon.LIME, TowerArt.GOLD};
    private static final List<Tile> SHOPS = List.of(
            MarketTiles.COUNTER,
            MarketTiles.LANTERNS,
            ShopTiles.STORE,
            MarketTiles.AQUARIUM,
            MarketTiles.POTTERY,
            MarketTiles.GAMES,
            ShopTiles.CAFE);
    private static final int[] WARES = {0xFF5A4A, Neon.CYAN, Neon.PINK, 0x4FE0B0, TowerArt.GOLD};

    private static final Mesh URN = Shapes.lathe(5, 0.2f, 0, 0.38f, 0.45f, 0.26f, 0.75f);

    private final Facade facade;
    private final Wall wall;
    private final TowerParts parts;
    private final Scenery scenery;
    private final Dice random;

    Arcade(Facade facade, TowerParts parts, Scenery scenery, Dice random) {
        this.facade = facade;
        this.parts = parts;
        this.scenery = scenery;
        this.random = random;
        wall = facade.wall();
    }

    void build() {
        int units = Math.round(wall.length() / (ShopTiles.WIDTH + POST));
        float pitch = (wall.length() - POST) / units;
        int trade = random.nextInt(SHOPS.size());
        for (int unit = 0; unit <= units; unit++) {
            Brush posts = wall.sinking(parts.fine(), 0.5f).tile(Tile.PLAIN).tint(TowerArt.VERMILION);
            wall.pier(posts, unit * pitch + POST / 2, POST, 0, facade.roof(), 0.35f);
            if (unit < units) {
                // Stepping through the list keeps neighbours in different trades.
                trade += 1 + random.nextInt(2);
                shop(SHOPS.get(trade % SHOPS.size()), unit * pitch + POST / 2, (unit + 1) * pitch + POST / 2);
            }
        }
    }

    private void pottedTree(float s) {
        Vector3 foot = new Vector3(wall.x(s, 0.55f), StreetGrid.KERB_HEIGHT, wall.z(s, 0.55f));
        Brush brush = scenery.near(foot.x, 0, foot.z, Reach.MIDDLE.metres);
        brush.tint(Style.pick(random, TowerArt.JADE, 0x4A6AC0, 0xE8E0D8)).model(URN, new Matrix4().translate(foot));
        brush.tile(Leaves.FLOWERS).sway(0.1f).tint(0x3F8A4C).trim(Style.pick(random, 0xFF9EC0, 0x9CD060, 0xFFB03D));
        brush.normal(0, 1, 0).tuft(foot.add(0, 1.1f, 0), 0.6f + 0.3f * random.nextFloat(), 0, 1);
    }

    private void shop(Tile front, float left, float right) {
        Brush brush = wall.sinking(parts.middling(), 2 * PROUD).shopWindows();
        brush.tile(front).tint(facade.style().wall()).trim(MarketTiles.wares(front, Style.pick(random, WARES)));
        wall.panel(
                brush,
                left,
                0,
                right,
                ShopTiles.HEIGHT,
                PROUD,
                random.nextBoolean() ? Wall.Uv.WHOLE : new Wall.Uv(1, 0, 0, 1));
        int neon = Style.pick(random, NEONS);
        Wall.Uv name = SignArt.wide(brush, 1 + random.nextInt(2 * SignTiles.ROWS - 1), neon);
        wall.panel(brush, left, ShopTiles.HEIGHT, right, SIGN_TOP, PROUD, name);
        float middle = (left + right) / 2;
        if (random.nextInt(5) < 3) {
            pottedTree(left + 0.9f);
        }
        Plot pool = Plot.around(wall.x(middle, 1), wall.z(middle, 1), 2, 2);
        scenery.groundLight.shine(pool, 6, Pixels.mix(SHOP_LIGHT, neon, 0.3f), 0.3f);
    }
}
