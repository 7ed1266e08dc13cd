#include "ui/edit/edit_mode.h"

#include "ui/edit/edit_panel.h"
#include "ui/edit/typing.h"

namespace lowbit {

EditMode::EditMode(Document& document, const QList<QAction*>& starters) : document_(&document) {
    auto* panel = new EditPanel(document, starters);
    panel_ = panel;
    connect(panel, &EditPanel::typed, this, &EditMode::handle);
    connect(document_, &Document::puzzleChanged, this, &EditMode::followUndo);
    connect(document_, &Document::puzzleChanged, this, &Mode::sceneChanged);
    connect(this, &Mode::cursorMoved, this, [this] { rowJustEnded_ = false; });

    // The board handles these keys itself, so the text after the tab only names them.
    const auto keyAction = [this](const QString& text, const QKeySequence& key, Input::Kind kind) {
        return makeAction(this, text + '\t' + key.toString(QKeySequence::NativeText), {},
                          [this, kind] {
                              emit wanted();
                              handle({kind});
                          });
    };
    actions_ = {
        keyAction(tr("Shift Rest of Row &Right"), Qt::Key_Insert, Input::Kind::OpenGap),
        keyAction(tr("Shift Rest of Row &Left"), Qt::SHIFT | Qt::Key_Delete, Input::Kind::CloseGap),
        makeAction(this, tr("Clear &Board"), {}, [this] {
            emit wanted();
            document_->edit(Position{}, tr("Clear Board"));
            moveCursor({});
        })};
}

Scene EditMode::scene() const {
    Scene scene = Scene::of({document_->clues()});
    scene.highlightAround(cursor());
    return scene;
}

bool EditMode::handle(Input input) {
    const Cell from = cursor();
    const Typed typed = typeClue(document_->position(), from, input, rowJustEnded_);
    document_->edit(typed.position, tr("Typing"));
    moveCursor(typed.cursor);
    rowJustEnded_ = input.kind != Input::Kind::NextRow && typed.cursor.row() > from.row();
    return true;
}

/// Puts the cursor where a single clue changed, so that retyping can start there.
void EditMode::followUndo(const Puzzle& before) {
    CellSet changed;
    for (const Cell cell : allCells)
        if (before.position.clues[cell] != document_->clues()[cell])
            changed.insert(cell);
    if (changed.size() == 1 && isActive())
        moveCursor(changed.first());
}

} // namespace lowbit
