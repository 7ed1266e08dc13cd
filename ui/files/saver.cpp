#include "ui/files/saver.h"

#include "ui/document/write_file.h"
#include "ui/parts/busy_cursor.h"
#include "ui/wording/file_text.h"

#include <QFileInfo>

namespace lowbit {

QList<FileKind> writableKinds() {
    QList<FileKind> kinds;
    for (const LayoutName& layout : writableLayouts)
        kinds.append({FileText::name(layout.layout), layout.suffix});
    return kinds;
}

Layout layoutFor(const QString& path, Layout chosen) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto named = std::ranges::find_if(
        writableLayouts, [&](const LayoutName& one) { return suffix == one.suffix; });
    return suffix == u"sdm"                                     ? Layout::Line
           : named == writableLayouts.end() || suffix == u"txt" ? chosen
                                                                : named->layout;
}

Saver::Saver(Document& document, Banner& banner) : document_(&document), banner_(&banner) {}

bool Saver::save() {
    const Source& source = document_->source();
    if (source.path.isEmpty())
        return saveAs();
    emit aboutToSave();
    if (changedOnDisk(source)) {
        const auto answer = askQuestion(banner_,
                                        tr("Another program has changed %1 since it was opened. "
                                           "Saving over it would lose those changes.")
                                            .arg(source.name),
                                        {tr("Save &As…"), tr("&Overwrite")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return saveTo(source.path, source.layout);
}

bool Saver::saveAs() {
    emit aboutToSave();
    const Source& source = document_->source();
    if (lossesOf(document_->puzzle(), Layout::Grid).any() && (source.layout || source.isSingle()))
        return chooseAndSave(Layout::Sdk);
    return chooseAndSave(source.layout);
}

bool Saver::chooseAndSave(std::optional<Layout> suggestion) {
    const Source& source = document_->source();
    const QFileInfo old(source.path.isEmpty() ? tr("puzzle") + ".txt" : source.path);
    QList<FileKind> kinds = writableKinds();
    kinds.append({tr("As it was opened"), old.suffix().isEmpty() ? "txt" : old.suffix()});
    const qsizetype asOpened = kinds.size() - 1;
    const qsizetype first = suggestion ? static_cast<qsizetype>(*suggestion) : asOpened;
    if (source.layout)
        kinds.removeLast();

    const QString name = old.filePath().chopped(old.fileName().size()) + old.completeBaseName() +
                         '.' + kinds[first].suffix;
    const auto choice = askWhereToSave(banner_, tr("Save As"), name, kinds, first);
    if (!choice || &source != &document_->source()) // A background job may have replaced it.
        return false;
    if (choice->kind != asOpened)
        return saveTo(choice->path, layoutFor(choice->path, static_cast<Layout>(choice->kind)));
    const Layout bySuffix = layoutFor(choice->path, Layout::Xml);
    const bool sameKind =
        bySuffix == Layout::Xml || QFileInfo(choice->path).suffix() == old.suffix();
    return saveTo(choice->path, sameKind ? std::nullopt : std::optional(bySuffix));
}

bool Saver::saveTo(const QString& path, std::optional<Layout> layout) {
    const std::optional<Draft> draft = [&] {
        const BusyCursor busy; // A million puzzles take seconds to read back.
        return draftOf(document_->contents(), layout, path);
    }();
    if (!draft) {
        const QString text = tr("The changes cannot be written back into the layout of %1 without "
                                "harming the rest of it.")
                                 .arg(document_->name());
        return askQuestion(banner_, text, {tr("Save &As…")}) && chooseAndSave(Layout::Sdk);
    }
    if (const QString losses = dropped(*draft); !losses.isEmpty()) {
        const auto answer = askQuestion(banner_, losses, {tr("Save &As…"), tr("Save Any&way")});
        if (answer != 1)
            return answer == 0 &&
                   chooseAndSave(draft->losses.any() ? std::optional(Layout::Sdk) : std::nullopt);
    }
    if (const auto error = writeFile(path, draft->bytes)) {
        banner_->warn(*error + ' ' + tr("Your work is still here, unsaved."),
                      {{tr("Save As…"), [this] { saveAs(); }}});
        return false;
    }
    document_->markSaved(path, layout, draft->bytes);
    emit saved(path);
    return true;
}

QString Saver::dropped(const Draft& draft) {
    QStringList sentences;
    if (draft.losses.any())
        sentences << tr("This layout would drop %1. An .sdk file keeps everything.")
                         .arg(FileText::describe(draft.losses));
    if (draft.droppedRecords > 0)
        sentences << tr("Unreadable records would be left out: %1.").arg(draft.droppedRecords);
    return sentences.join(u' ');
}

bool Saver::settle() {
    if (!document_->isModified())
        return true;
    const auto answer = askQuestion(banner_, tr("Save the changes to %1?").arg(document_->name()),
                                    {tr("&Save"), tr("&Don't Save")});
    return answer == 1 || (answer == 0 && save());
}

} // namespace lowbit
