#include "core/vision/outlines.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

namespace lowbit {
namespace {

/// A four-sided shape that may be a cell, a box or a whole grid. `place` is its column and row in a
/// group of similar neighbouring tiles, once it belongs to a group.
struct Tile {
    Quad corners;
    cv::Point2f centre;
    cv::Point2f across;
    cv::Point2f down;
    std::optional<cv::Point> place{};

    explicit Tile(const Quad& quad)
        : corners(quad), centre((quad[0] + quad[1] + quad[2] + quad[3]) / 4),
          across((quad[1] + quad[2]) / 2 - (quad[0] + quad[3]) / 2),
          down((quad[2] + quad[3]) / 2 - (quad[0] + quad[1]) / 2) {}

    double area() const { return across.cross(down); }
    bool isRoughlySquare() const {
        return area() > 0.8 * cv::norm(across) * cv::norm(down) &&
               cv::norm(across) < 2 * cv::norm(down) && cv::norm(down) < 2 * cv::norm(across);
    }
    /// Turns `across` and `down` by quarter turns until they point the same way as in the other
    /// tile.
    void alignWith(const Tile& other) {
        for (int turn = 0; turn < 3 && across.dot(other.across) < std::abs(down.dot(other.across));
             ++turn)
            across = std::exchange(down, -across);
    }
};

/// Reduces a convex polygon to four corners, by removing one corner at a time. It always removes
/// the corner whose removal changes the area least.
Quad cornersOf(std::vector<cv::Point> hull) {
    while (hull.size() > 4) {
        const auto loss = [&](const cv::Point& point) {
            const auto index = static_cast<std::size_t>(&point - hull.data());
            return (point - hull[(index + hull.size() - 1) % hull.size()])
                .cross(hull[(index + 1) % hull.size()] - point);
        };
        hull.erase(std::ranges::min_element(hull, {}, loss));
    }
    Quad quad{hull[0], hull[1], hull[2], hull[3]};
    std::ranges::rotate(quad, std::ranges::min_element(quad, {}, [](cv::Point2f corner) {
                            return corner.x + corner.y;
                        }));
    return quad;
}

/// Returns the roughly square shapes in the picture: the outlines of dark areas, and the holes in
/// them.
std::vector<Tile> tilesIn(const cv::Mat& grey) {
    const int side = std::max(grey.rows, grey.cols);
    cv::Mat lines;
    cv::adaptiveThreshold(grey, lines, 255, cv::ADAPTIVE_THRESH_MEAN_C, cv::THRESH_BINARY_INV, 15,
                          3);
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(lines, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);

    const int smallest = std::clamp(side / 120, 10, 16);
    std::vector<Tile> tiles;
    for (const auto& contour : contours) {
        if (const cv::Rect bounds = cv::boundingRect(contour);
            std::min(bounds.width, bounds.height) < smallest)
            continue;
        std::vector<cv::Point> hull;
        cv::convexHull(contour, hull);
        if (hull.size() < 4)
            continue;
        const Tile tile(cornersOf(hull));
        // The outline of a large shape may have gaps.
        const bool isLarge = tile.area() > side * side / 49.0;
        if (tile.isRoughlySquare() && tile.area() > 0.8 * cv::contourArea(hull) &&
            (isLarge || cv::contourArea(contour) > 0.7 * tile.area()))
            tiles.push_back(tile);
    }
    return tiles;
}

/// Returns how many columns and rows `to` is away from `from`, such as (1, 0) for the right
/// neighbour. Returns nothing unless the tiles have similar sizes and are neighbours. Diagonal
/// neighbours count too.
std::optional<cv::Point> stepBetween(const Tile& from, const Tile& to) {
    if (to.area() < 0.65 * from.area() || from.area() < 0.65 * to.area())
        return std::nullopt;
    const cv::Point2f offset = to.centre - from.centre;
    const double x = offset.cross(from.down) / from.area();
    const double y = from.across.cross(offset) / from.area();
    const auto isWhole = [](double steps) {
        return std::abs(steps) < 0.22 || (std::abs(steps) > 0.9 && std::abs(steps) < 1.6);
    };
    const auto whole = [](double steps) { return std::clamp(cvRound(steps), -1, 1); };
    return isWhole(x) && isWhole(y) ? std::optional(cv::Point(whole(x), whole(y))) : std::nullopt;
}

/// Returns the group that consists of `first`, its neighbours, their neighbours, and so on. Sets
/// Tile::place in each tile of the group.
std::vector<const Tile*> groupAround(Tile& first, std::vector<Tile>& tiles) {
    first.place = cv::Point();
    std::vector<const Tile*> group{&first};
    for (std::size_t next = 0; next < group.size(); ++next) {
        const Tile& known = *group[next];
        for (Tile& tile : tiles) {
            if (const auto step = tile.place ? std::nullopt : stepBetween(known, tile)) {
                tile.alignWith(known);
                tile.place = known.place.value_or(cv::Point()) + *step;
                group.push_back(&tile);
            }
        }
    }
    return group;
}

/// Returns the perspective transform that maps the tiles' places to their centres, by least
/// squares. cv::findHomography does this too, but would need three more OpenCV libraries.
cv::Matx33d perspectiveOf(const std::vector<cv::Point>& places,
                          const std::vector<const Tile*>& group) {
    cv::Mat1d equations;
    cv::Mat1d sides;
    for (std::size_t index = 0; index < group.size(); ++index) {
        const cv::Point2d place = places[index];
        const cv::Point2d centre = group[index]->centre;
        using Row = cv::Matx<double, 1, 8>;
        equations.push_back(
            cv::Mat1d(Row(place.x, place.y, 1, 0, 0, 0, -centre.x * place.x, -centre.x * place.y)));
        equations.push_back(
            cv::Mat1d(Row(0, 0, 0, place.x, place.y, 1, -centre.y * place.x, -centre.y * place.y)));
        sides.push_back(centre.x);
        sides.push_back(centre.y);
    }
    cv::Mat1d terms;
    cv::solve(equations, sides, terms, cv::DECOMP_SVD);
    terms.push_back(1.0);
    return terms.reshape(1, 3);
}

std::vector<cv::Point> placesOf(const std::vector<const Tile*>& group) {
    std::vector<cv::Point> places(group.size());
    std::ranges::transform(group, places.begin(),
                           [](const Tile* tile) { return tile->place.value_or(cv::Point()); });
    return places;
}

/// Returns the outline of `span` by `span` tiles, whose top left tile has the place `first`.
Quad outlineFrom(cv::Point first, int span, const cv::Matx33d& perspective) {
    const cv::Rect2f square(cv::Point2f(first) - cv::Point2f(0.5F, 0.5F),
                            cv::Size2f(cv::Size(span, span)));
    const Quad corners{
        square.tl(), {square.br().x, square.y}, square.br(), {square.x, square.br().y}};
    Quad outline;
    cv::perspectiveTransform(corners, outline, perspective);
    return outline;
}

/// Adds the outline of every square of `span` by `span` tiles that contains the group or lies
/// inside it. Adds nothing unless the group is roughly that size.
void addOutlinesOf(const std::vector<const Tile*>& group, int span, std::vector<Quad>& outlines) {
    const std::vector<cv::Point> places = placesOf(group);
    const cv::Rect extent = cv::boundingRect(places);
    const cv::Size spare = extent.size() - cv::Size(span, span);
    if (std::ssize(group) < 2 * span - 1 || std::abs(spare.width) > span / 3 ||
        std::abs(spare.height) > span / 3)
        return;
    const cv::Matx33d perspective = perspectiveOf(places, group);
    for (int y = std::min(0, spare.height); y <= std::max(0, spare.height); ++y)
        for (int x = std::min(0, spare.width); x <= std::max(0, spare.width); ++x)
            outlines.push_back(outlineFrom(extent.tl() + cv::Point(x, y), span, perspective));
}

/// Adds the outline of the `span` by `span` tiles around the middle of a group of any size.
void addMiddleOf(const std::vector<const Tile*>& group, int span, std::vector<Quad>& outlines) {
    const std::vector<cv::Point> places = placesOf(group);
    const cv::Rect extent = cv::boundingRect(places);
    if (std::ssize(group) <= span || std::min(extent.width, extent.height) < 2)
        return;
    const cv::Point spare(extent.width - span, extent.height - span);
    outlines.push_back(outlineFrom(extent.tl() + spare / 2, span, perspectiveOf(places, group)));
}

void dropMisshapen(std::vector<Quad>& outlines) {
    std::erase_if(outlines, [](const Quad& quad) {
        return !cv::checkRange(quad, true, nullptr, -1e5, 1e5) || !cv::isContourConvex(quad) ||
               !Tile(quad).isRoughlySquare();
    });
}

} // namespace

std::vector<Quad> possibleOutlines(const cv::Mat& grey) {
    const double side = std::max(grey.rows, grey.cols);
    std::vector<Quad> outlines;
    for (const cv::Mat& darkLines : {grey, cv::Mat(~grey)}) {
        std::vector<Tile> tiles = tilesIn(darkLines);
        for (Tile& tile : tiles) {
            if (tile.area() > side * side / 49)
                outlines.push_back(tile.corners);
            if (tile.place)
                continue;
            const std::vector<const Tile*> group = groupAround(tile, tiles);
            addOutlinesOf(group, 9, outlines);
            addOutlinesOf(group, 3, outlines);
        }
    }
    // A picture that was cropped to the grid may have lost its border.
    const cv::Point2f far(cv::Point(grey.cols, grey.rows));
    outlines.push_back({{{0, 0}, {far.x, 0}, far, {0, far.y}}});
    dropMisshapen(outlines);
    return outlines;
}

std::vector<Quad> possiblePatches(const cv::Mat& grey) {
    constexpr std::size_t mostBoxes = 9;
    std::vector<Quad> outlines;
    for (const cv::Mat& darkLines : {grey, cv::Mat(~grey)}) {
        std::vector<Tile> tiles = tilesIn(darkLines);
        for (Tile& tile : tiles) {
            if (tile.place)
                continue;
            const std::vector<const Tile*> group = groupAround(tile, tiles);
            addMiddleOf(group, 9, outlines);
            if (group.size() <= mostBoxes)
                addMiddleOf(group, 3, outlines);
        }
    }
    dropMisshapen(outlines);
    return outlines;
}

} // namespace lowbit
