#include "ui/files/save_operation.h"

#include "core/wording/file_text.h"
#include "ui/document/file_io.h"

#include <QFileInfo>

namespace lowbit {
namespace {

/// `losses` lists the data that the chosen layout cannot store. Returns whether an .sdk file could
/// store some of that data.
bool sdkWouldHelp(Losses losses) {
    losses.extraText = false;
    return losses.any();
}

} // namespace

SaveOperation::SaveOperation(Contents contents, QWidget* window, QObject* parent)
    : QObject(parent), contents_(std::move(contents)), window_(window) {}

void SaveOperation::save() {
    if (contents_.storage.path.isEmpty())
        saveAs();
    else
        prepare({contents_.storage.path, contents_.storage.method, true});
}

void SaveOperation::saveAs() {
    const SaveMethod method = contents_.storage.method;
    const Record record = contents_.record(contents_.current);
    const bool isSdx = contents_.storage.path.endsWith(u".sdx", Qt::CaseInsensitive);
    // Suggest .sdk if the progress of a game or the rules of a board would otherwise be lost.
    const bool losesSomething = lossesOf(record.puzzle, isSdx ? Layout::Sdx : Layout::Grid).any();
    const bool isNewListThatNeedsSdk =
        contents_.storage.path.isEmpty() &&
        std::ranges::any_of(contents_.changes.puzzles, [](const Puzzle& puzzle) {
            return puzzle.isInProgress() || lineLayoutFor(puzzle.position.board()) == Layout::Sdk;
        });
    const bool needsSdk = isNewListThatNeedsSdk ||
                          (losesSomething && (method.rewrites() || contents_.source.isSingle()));
    chooseTarget(needsSdk ? SaveMethod::rewriteAs(Layout::Sdk) : method);
}

void SaveOperation::chooseTarget(SaveMethod suggestion) {
    const Storage& storage = contents_.storage;
    const QFileInfo old(storage.path.isEmpty() ? tr("puzzle") + ".txt" : storage.path);
    // The dialog offers one file type for each layout. It may also offer "As it was opened" as the
    // last type. That type stands for SaveMethod::splice(), which keeps the opened text and changes
    // only the edited puzzles in it.
    SaveRequest request{tr("Save As"), {}, writableKinds()};
    request.firstKind =
        suggestion.splices() ? request.kinds.size() : static_cast<qsizetype>(suggestion.layout());
    if (storage.method.splices() || suggestion.splices())
        request.kinds.append(
            {tr("As it was opened"), old.suffix().isEmpty() ? "txt" : old.suffix()});
    request.suggestion = old.filePath().chopped(old.fileName().size()) + old.completeBaseName() +
                         '.' + request.kinds[request.firstKind].suffix;
    setWorking(false);
    askWhereToSave(
        window_, request,
        [this](const SaveChoice& choice) { prepare({choice.path, methodFor(choice)}); },
        [this] { emit cancelled(); });
}

SaveMethod SaveOperation::methodFor(const SaveChoice& choice) const {
    if (choice.kind < std::ssize(writableLayouts)) {
        const Layout layout = layoutFor(choice.path, static_cast<Layout>(choice.kind));
        // If an .sdk file is saved as .sdk again, we keep its text and change only the puzzle. This
        // preserves the sections that other programs have written into the file.
        const bool staysSdk = layout == Layout::Sdk && contents_.source.isSingle() &&
                              contents_.source.records.at(0).layout == Layout::Sdk &&
                              choice.path.endsWith(u".sdk", Qt::CaseInsensitive);
        return staysSdk ? SaveMethod::splice() : SaveMethod::rewriteAs(layout);
    }
    // The user chose "As it was opened". But if the user also changed the suffix to that of a
    // layout, such as .csv, we save in that layout.
    const std::optional<Layout> named = layoutNamedBySuffix(choice.path);
    const bool hasNewSuffix =
        QFileInfo(choice.path).suffix() != QFileInfo(contents_.storage.path).suffix();
    return named && hasNewSuffix ? SaveMethod::rewriteAs(*named) : SaveMethod::splice();
}

void SaveOperation::prepare(const Target& target) {
    setWorking(true);
    planning_.start(
        [contents = contents_, target](const Cancelled& cancelled) {
            // We check for changes by other programs after making the bytes, not before. This
            // leaves less time for such a change to happen between the check and the write.
            return Plan{draftOf(contents, target.method, target.path, cancelled),
                        target.checksForChangesOnDisk && changedOnDisk(contents.storage)};
        },
        [this, target](const Plan& plan) {
            if (plan.changedOnDisk)
                confirmOverwrite(target, plan.draft);
            else
                confirmLosses(target, plan.draft);
        });
}

void SaveOperation::confirmOverwrite(const Target& target, const std::optional<Draft>& draft) {
    ask(tr("Another program has changed %1 since it was opened. Saving over it would lose those "
           "changes.")
            .arg(contents_.name()),
        {{tr("Save &As…"), [this] { saveAs(); }},
         {tr("&Overwrite"), [=, this] { confirmLosses(target, draft); }}});
}

void SaveOperation::confirmLosses(const Target& target, const std::optional<Draft>& draft) {
    if (!draft) {
        ask(tr("The changes cannot be written back into the layout of %1 without harming the rest "
               "of it.")
                .arg(contents_.name()),
            {{tr("Save &As…"), [this] { chooseTarget(SaveMethod::rewriteAs(Layout::Sdk)); }}});
    } else if (const QString losses = describeLosses(*draft); !losses.isEmpty()) {
        const SaveMethod better =
            sdkWouldHelp(draft->losses) ? SaveMethod::rewriteAs(Layout::Sdk) : SaveMethod::splice();
        ask(losses, {{tr("Save &As…"), [this, better] { chooseTarget(better); }},
                     {tr("Save Any&way"), [=, this] { write(target, draft->bytes); }}});
    } else {
        write(target, draft->bytes);
    }
}

void SaveOperation::write(const Target& target, const QByteArray& bytes) {
    setWorking(true);
    writing_.start(
        [path = target.path, bytes](const Cancelled&) {
            return Written{writeFile(path, bytes), Fingerprint::of(bytes)};
        },
        [this, target](const Written& written) {
            if (written.error)
                emit failed(*written.error);
            else
                emit saved(storageAfter(target, written.fingerprint));
        });
}

Storage SaveOperation::storageAfter(const Target& target, const Fingerprint& fingerprint) const {
    QString otherTextPath = contents_.storage.otherTextPath;
    if (target.method.splices())
        otherTextPath = target.path;
    else if (target.path == otherTextPath)
        // This save wrote only the puzzles, over the file that held the comments and other text. So
        // no file holds that text any more.
        otherTextPath.clear();
    return {.name = QFileInfo(target.path).fileName(),
            .path = target.path,
            .method = target.method,
            .savedChanges = contents_.changes,
            .fingerprint = fingerprint,
            .otherTextPath = otherTextPath};
}

void SaveOperation::setWorking(bool working) {
    working_ = working;
    emit workingChanged();
}

void SaveOperation::ask(const QString& text, const std::vector<Reply>& replies) {
    setWorking(false);
    askQuestion(window_, text, replies, [this] { emit cancelled(); });
}

QString SaveOperation::describeLosses(const Draft& draft) const {
    QStringList sentences;
    if (draft.losses.any())
        sentences << tr("Saving would drop %1.").arg(FileText::describe(draft.losses));
    if (sdkWouldHelp(draft.losses))
        sentences << (draft.losses.board
                          ? tr("An .sdk file keeps the board and all progress.")
                          : tr("An .sdk file keeps entries, marks, notes and titles."));
    if (draft.otherText == Draft::OtherText::LeftOut)
        sentences << tr("The comments and other text around the puzzles would be left out of the "
                        "new file. They stay in %1.")
                         .arg(QFileInfo(contents_.storage.otherTextPath).fileName());
    if (draft.otherText == Draft::OtherText::Lost)
        sentences << tr("The comments and other text around the puzzles would be lost for good.");
    if (draft.otherText != Draft::OtherText::Unaffected &&
        std::ranges::any_of(contents_.source.remarks.list, &Remark::hasOtherReading))
        sentences << tr("That text holds grids that were not read as puzzles.");
    if (draft.droppedRecords > 0)
        sentences << tr("Unreadable records would be left out: %1.").arg(draft.droppedRecords);

    return sentences.join(u' ');
}

} // namespace lowbit
