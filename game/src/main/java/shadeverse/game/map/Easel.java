package shadeverse.game.map;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.Path2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import shadeverse.sim.city.Plot;
import shadeverse.sim.realm.Realm;
import shadeverse.view.map.Atlas;
import shadeverse.view.map.Figure;
import shadeverse.view.map.Fog;
import shadeverse.view.map.Inks;
import shadeverse.view.map.PlaceName;
import shadeverse.view.map.Viewport;

/** Paints the map. While the view moves it copies one picture of the whole; at rest it draws the shapes sharply. */
final class Easel {
    private static final float PROOF_SCALE = 0.7f;
    private static final float MOST_DENSITY = 2;
    private static final float BORDER_PIXELS = 5;

    /** Lettering is held between these sizes in pixels, and left out where it should be under the least. */
    private static final float LEAST_LETTERS = 9;

    private static final float SMALL_LETTERS = 14;
    private static final float LARGE_LETTERS = 44;

    private record Plate(Path2D path, String fill, String ink, float inkMetres) {}

    private final HTMLCanvasElement canvas;
    private final HTMLCanvasElement proof = newCanvas();
    private final List<Plate> land = new ArrayList<>();
    private final Atlas atlas;
    private final Fog fog;
    private List<Plate> clouds = List.of();

    Easel(HTMLCanvasElement canvas, Realm realm, Fog fog) {
        this.canvas = canvas;
        this.fog = fog;
        atlas = new Atlas(realm);
    }

    /** Does a little of what the first opening would have to. */
    void prepare() {
        if (!atlas.finished()) {
            land.addAll(engrave(atlas.nextLayer()));
        }
    }

    /** Takes the fog as it is now. */
    void open() {
        while (!atlas.finished()) {
            prepare();
        }
        clouds = engrave(fog.banks(Atlas.SHEET));
        proof.setWidth(0);
    }

    private void pullProof() {
        proof.setWidth((int) (Atlas.SHEET.width() * PROOF_SCALE));
        proof.setHeight((int) (Atlas.SHEET.depth() * PROOF_SCALE));
        CanvasRenderingContext2D pen = penOf(proof);
        pen.scale(PROOF_SCALE, PROOF_SCALE);
        pen.translate(-Atlas.SHEET.minX(), -Atlas.SHEET.minZ());
        drawShapes(pen, PROOF_SCALE);
    }

    /** Gives the pictures' memory back. */
    void close() {
        proof.setWidth(0);
        canvas.setWidth(0);
    }

    void paint(Viewport view, boolean sharp) {
        float density = (float) Math.min(MOST_DENSITY, Window.current().getDevicePixelRatio());
        if (canvas.getWidth() != (int) (view.width * density) || canvas.getHeight() != (int) (view.height * density)) {
            canvas.setWidth((int) (view.width * density));
            canvas.setHeight((int) (view.height * density));
        }
        CanvasRenderingContext2D pen = penOf(canvas);
        pen.setTransform(density, 0, 0, density, 0, 0);
        pen.clearRect(0, 0, view.width, view.height);
        pen.save();
        pen.transform(view.scale, 0, 0, view.scale, view.pixelX(0), view.pixelY(0));
        Plot sheet = Atlas.SHEET;
        pen.setStrokeStyle("#9b5cff");
        pen.setLineWidth(BORDER_PIXELS / view.scale);
        pen.strokeRect(sheet.minX(), sheet.minZ(), sheet.width(), sheet.depth());
        if (sharp) {
            pen.beginPath();
            pen.rect(sheet.minX(), sheet.minZ(), sheet.width(), sheet.depth());
            pen.clip();
            drawShapes(pen, view.scale);
        } else {
            if (proof.getWidth() == 0) {
                pullProof();
            }
            pen.drawImage(proof, sheet.minX(), sheet.minZ(), sheet.width(), sheet.depth());
        }
        pen.restore();
        letter(pen, view);
    }

    private void drawShapes(CanvasRenderingContext2D pen, float scale) {
        pen.setLineJoin("round");
        pen.setLineCap("round");
        for (Plate plate : land) {
            print(pen, plate);
        }
        for (Plate plate : clouds) {
            print(pen, plate);
        }
        pen.clip(clouds.get(clouds.size() - 1).path());
        pen.rotate(Math.PI / 4);
        pen.scale(1 / scale / 2, 1 / scale / 2);
        pen.setFillStyle(pen.createPattern(halftone(), "repeat"));
        double reach = 2 * scale * (Atlas.SHEET.width() + Atlas.SHEET.depth());
        pen.fillRect(-reach, -reach, 2 * reach, 2 * reach);
    }

    private void letter(CanvasRenderingContext2D pen, Viewport view) {
        pen.setTextAlign("center");
        pen.setTextBaseline("middle");
        pen.setLineJoin("round");
        for (PlaceName name : PlaceName.ALL) {
            float wanted = name.metres() * view.scale;
            if (wanted < LEAST_LETTERS) {
                continue;
            }
            int size = (int) MathUtils.clamp(wanted, SMALL_LETTERS, LARGE_LETTERS);
            boolean fogged = fog.covers(name.x(), name.z());
            pen.save();
            pen.setFont(size + "px Bangers, Impact, sans-serif");
            space(pen, size * (name.onWater() ? 0.3f : 0.06f));
            float half = (float) pen.measureText(name.text()).getWidth() / 2 + size;
            float x = view.pixelX(name.x());
            // It keeps whole within the view for as long as its place is there, and then slides out.
            float within = MathUtils.clamp(x, half, view.width - half);
            pen.translate(x + MathUtils.clamp(within - x, -half, half), view.pixelY(name.z()));
            pen.rotate(-0.06);
            if (!fogged && !name.onWater()) {
                pen.setStrokeStyle(css(Inks.INK));
                pen.setLineWidth(2 + size * 0.12);
                pen.strokeText(name.text(), size * 0.05, size * 0.06);
                pen.strokeText(name.text(), 0, 0);
            }
            pen.setFillStyle(fogged ? "#dccdf5" : name.onWater() ? "#bff0eac0" : css(Inks.PAPER));
            pen.fillText(name.text(), 0, 0);
            pen.restore();
        }
    }

    private static void print(CanvasRenderingContext2D pen, Plate plate) {
        if (!plate.fill().isEmpty()) {
            pen.setFillStyle(plate.fill());
            pen.fill(plate.path());
        }
        if (!plate.ink().isEmpty()) {
            pen.setStrokeStyle(plate.ink());
            pen.setLineWidth(plate.inkMetres());
            pen.stroke(plate.path());
        }
    }

    private static List<Plate> engrave(List<Figure> figures) {
        List<Plate> plates = new ArrayList<>();
        for (Figure figure : figures) {
            Path2D path = new Path2D();
            figure.trace(new Figure.Pen() {
                @Override
                public void move(float x, float z) {
                    path.moveTo(x, z);
                }

                @Override
                public void line(float x, float z) {
                    path.lineTo(x, z);
                }

                @Override
                public void close() {
                    path.closePath();
                }
            });
            plates.add(new Plate(path, css(figure.fill), css(figure.ink), figure.inkMetres));
        }
        return plates;
    }

    private static HTMLCanvasElement halftone() {
        HTMLCanvasElement tile = newCanvas();
        tile.setWidth(12);
        tile.setHeight(12);
        CanvasRenderingContext2D pen = penOf(tile);
        pen.setFillStyle("#272a6838");
        pen.arc(6, 6, 2.4, 0, 2 * Math.PI);
        pen.fill();
        return tile;
    }

    private static String css(int argb) {
        // The leading 1 keeps the zeros after it.
        long rgba = 1L << 32 | (Integer.rotateLeft(argb, 8) & 0xFFFFFFFFL);
        return argb == 0 ? "" : "#" + Long.toHexString(rgba).substring(1);
    }

    private static HTMLCanvasElement newCanvas() {
        return (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    }

    private static CanvasRenderingContext2D penOf(HTMLCanvasElement canvas) {
        return (CanvasRenderingContext2D) canvas.getContext("2d");
    }

    @JSBody(
            params = {"pen", "pixels"},
            script = "pen.letterSpacing = pixels + 'px';")
    private static native void space(CanvasRenderingContext2D pen, float pixels);
}
