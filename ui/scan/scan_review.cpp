#include "ui/scan/scan_review.h"

#include "ui/wording/board_text.h"

namespace lowbit {

void ScanReview::start(const Transcript& transcript) {
    transcript_ = transcript;
    position_ = transcript.position;
    doubtful_ = transcript.doubtful;
    emit changed();
}

std::optional<Cell> ScanReview::doubtAfter(Cell cell) const {
    for (const Cell doubt : doubtful_)
        if (doubt > cell)
            return doubt;
    return std::nullopt;
}

std::optional<Cell> ScanReview::doubtBefore(Cell cell) const {
    std::optional<Cell> nearest;
    for (const Cell doubt : doubtful_)
        if (doubt < cell)
            nearest = doubt;
    return nearest;
}

void ScanReview::handle(Cell cell, Input input) {
    switch (input.kind) {
    case Input::Kind::Digit:
        position_.entries[cell] ? set(cell, {}, input.digit) : set(cell, input.digit, {});
        break;
    case Input::Kind::Blank:
    case Input::Kind::Space:
    case Input::Kind::Backspace:
    case Input::Kind::Delete:
        set(cell, {}, {});
        break;
    default:
        break;
    }
}

void ScanReview::switchKind(Cell cell) {
    set(cell, position_.entries[cell], position_.clues[cell]);
}

void ScanReview::makeAllClues() {
    position_ = {position_.digits()};
    emit changed();
}

void ScanReview::set(Cell cell, std::optional<Digit> clue, std::optional<Digit> entry) {
    position_.clues.set(cell, clue);
    position_.entries.set(cell, entry);
    doubtful_.erase(cell);
    emit changed();
}

QString ScanReview::captionOf(Cell cell) const {
    if (!changedByRules().contains(cell))
        return tr("check");
    const std::optional<Digit> first = atFirstSight().digits()[cell];
    if (first && first != position_.digits()[cell])
        return tr("was %1").arg(BoardText::name(*first));
    return atFirstSight().clues[cell] ? tr("was clue") : tr("was entry");
}

Scene ScanReview::scene() const {
    Scene scene = Scene::of(position_);
    scene.awaitsInput = true;
    for (const Cell cell : doubtful_) {
        scene.cells[cell].fill = Fill::Guess;
        scene.cells[cell].caption = captionOf(cell);
    }
    return scene;
}

} // namespace lowbit
