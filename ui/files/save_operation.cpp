#include "ui/files/save_operation.h"

#include "core/wording/file_text.h"
#include "ui/document/file_io.h"

#include <QFileInfo>

namespace lowbit {
namespace {

bool sdkWouldHelp(Losses losses) {
    losses.unmodelledText = false;
    return losses.any();
}

} // namespace

SaveOperation::SaveOperation(Contents contents, QWidget* window, QObject* parent)
    : QObject(parent), contents_(std::move(contents)), window_(window) {}

void SaveOperation::save() {
    if (contents_.storage.path.isEmpty())
        saveAs();
    else
        prepare({contents_.storage.path, contents_.storage.layout, true});
}

void SaveOperation::saveAs() {
    const std::optional<Layout> layout = contents_.storage.layout;
    const Record record = contents_.record(contents_.current);
    const bool isSdx = contents_.storage.path.endsWith(u".sdx", Qt::CaseInsensitive);
    const bool needsSdk = lossesOf(record.puzzle, isSdx ? Layout::Sdx : Layout::Grid).any() &&
                          (layout || contents_.source.isSingle());
    chooseTarget(needsSdk ? Layout::Sdk : layout);
}

void SaveOperation::chooseTarget(std::optional<Layout> suggestion) {
    const Storage& storage = contents_.storage;
    const QFileInfo old(storage.path.isEmpty() ? tr("puzzle") + ".txt" : storage.path);
    SaveRequest request{tr("Save As"), {}, writableKinds()};
    request.firstKind = suggestion ? static_cast<qsizetype>(*suggestion) : request.kinds.size();
    if (!storage.layout || !suggestion)
        request.kinds.append(
            {tr("As it was opened"), old.suffix().isEmpty() ? "txt" : old.suffix()});
    request.suggestion = old.filePath().chopped(old.fileName().size()) + old.completeBaseName() +
                         '.' + request.kinds[request.firstKind].suffix;
    setWorking(false);
    askWhereToSave(
        window_, request,
        [this](const SaveChoice& choice) { prepare({choice.path, layoutOf(choice)}); },
        [this] { emit cancelled(); });
}

/// None keeps the text as it was opened.
std::optional<Layout> SaveOperation::layoutOf(const SaveChoice& choice) const {
    const Storage& storage = contents_.storage;
    if (choice.kind < std::ssize(writableLayouts)) {
        const Layout layout = layoutFor(choice.path, static_cast<Layout>(choice.kind));
        // Mending an .sdk gives an .sdk too, and keeps the sections of other programs.
        const bool staysSdk = layout == Layout::Sdk && contents_.source.isSingle() &&
                              contents_.source.records.at(0).layout == Layout::Sdk &&
                              choice.path.endsWith(u".sdk", Qt::CaseInsensitive);
        return staysSdk ? std::nullopt : std::optional(layout);
    }
    const Layout bySuffix = layoutFor(choice.path, Layout::Xml);
    const bool sameKind = bySuffix == Layout::Xml ||
                          QFileInfo(choice.path).suffix() == QFileInfo(storage.path).suffix();
    return sameKind ? std::nullopt : std::optional(bySuffix);
}

void SaveOperation::prepare(const Target& target) {
    setWorking(true);
    planning_.start(
        [contents = contents_, target](const Cancelled& cancelled) {
            // The file is looked at last, as near to the writing as can be.
            return Plan{draftOf(contents, target.layout, target.path, cancelled),
                        target.checkFile && changedOnDisk(contents.storage)};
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
            {{tr("Save &As…"), [this] { chooseTarget(Layout::Sdk); }}});
    } else if (const QString losses = describeLosses(*draft); !losses.isEmpty()) {
        const auto better = sdkWouldHelp(draft->losses) ? std::optional(Layout::Sdk) : std::nullopt;
        ask(losses, {{tr("Save &As…"), [this, better] { chooseTarget(better); }},
                     {tr("Save Any&way"), [=, this] { write(target, draft->bytes); }}});
    } else {
        write(target, draft->bytes);
    }
}

void SaveOperation::write(const Target& target, const QByteArray& bytes) {
    setWorking(true);
    writing_.start([path = target.path, bytes](
                       const Cancelled&) { return Written{writeFile(path, bytes), qHash(bytes)}; },
                   [this, target](const Written& written) {
                       if (written.error)
                           emit failed(*written.error);
                       else
                           emit saved(storageAfter(target, written.fingerprint));
                   });
}

Storage SaveOperation::storageAfter(const Target& target, std::size_t fingerprint) const {
    const QString& origin = contents_.storage.origin;
    return {QFileInfo(target.path).fileName(),
            target.path,
            target.layout,
            contents_.changes,
            fingerprint,
            !target.layout          ? target.path
            : target.path == origin ? QString()
                                    : origin};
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
        sentences << tr("An .sdk file keeps entries, marks, notes and titles.");
    if (draft.otherText == Draft::OtherText::LeftOut)
        sentences << tr("The comments and other text around the puzzles would be left out of the "
                        "new file. They stay in %1.")
                         .arg(QFileInfo(contents_.storage.origin).fileName());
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
